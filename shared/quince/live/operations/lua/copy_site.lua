-- Take in the site's name and notice as SQL has them, unless a later version is here.
-- KEYS: site
-- ARGV: name notice version
-- USES: core/full
if tonumber(call("HGET", key.site, "version") or 0) >= tonumber(arg.version) then return end
even_if_full()
call("HSET", key.site, "name", arg.name, "notice", arg.notice, "version", arg.version)
