-- End one session.
-- ARGV: session
-- USES: sessions
end_session(arg.session)
