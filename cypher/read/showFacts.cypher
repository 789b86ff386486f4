UNWIND $ids AS id
MATCH (fact:Fact {id: id})
RETURN id,
  <fact>
AS value
