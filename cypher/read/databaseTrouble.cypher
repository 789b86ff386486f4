// Why a database has halted, if one has. Runs on the system database.
SHOW DATABASES YIELD name, home, statusMessage
WHERE statusMessage <> '' AND (name = toLower($database) OR ($database IS NULL AND home))
RETURN statusMessage
