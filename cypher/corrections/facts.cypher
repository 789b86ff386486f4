UNWIND $ids AS id
MATCH (correction:Correction {id: id}) WHERE correction.kind IN ['add_fact', 'edit_fact']
MATCH (correction)<-[:CORRECTED_BY]-()<-[told:STATED_IN]-(fact) WHERE told.correctionId = id
RETURN id, min(fact.id) AS value
