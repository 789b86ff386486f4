UNWIND $rows AS id
MATCH (:Fact {id: id})-[link:FACT_EDGE|AT|DURING|STATED_IN]-()
DELETE link
