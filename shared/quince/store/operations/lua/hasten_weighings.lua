-- Have `subjects`, which stand between spaces, weighed next.
-- KEYS: weighings
-- ARGV: subjects
-- USES: core/full
even_if_full()
for subject in string.gmatch(arg.subjects, "%S+") do call("ZADD", key.weighings, "XX", 0, subject) end
