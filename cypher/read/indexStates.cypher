SHOW INDEXES YIELD name, state, owningConstraint
WHERE name IN $names
RETURN name, state, owningConstraint
