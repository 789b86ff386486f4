MATCH (found:<Label>)
