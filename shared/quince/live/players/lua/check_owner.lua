-- Refuses as check_quota does for something new.
-- ARGV: owner
-- USES: quota
return check_quota(arg.owner)
