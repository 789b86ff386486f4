// Never committed. Neo4j locks the name of an index while it is made, and an empty database has no node to lock.
CREATE INDEX lifepaths_schema_lock FOR (n:LifepathsSchemaLock) ON (n.id)
