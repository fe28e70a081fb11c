-- Have `subjects`, which stand between spaces, measured next.
-- KEYS: measurements
-- ARGV: subjects
-- USES: core/full
even_if_full()
for subject in string.gmatch(arg.subjects, "%S+") do call("ZADD", key.measurements, "XX", 0, subject) end
