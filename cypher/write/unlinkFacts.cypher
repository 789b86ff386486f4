UNWIND $rows AS id
MATCH (given:Fact {id: id})-[link:FACT_EDGE|AT|DURING|STATED_IN]-()
USING INDEX SEEK given:Fact(id)
DELETE link
