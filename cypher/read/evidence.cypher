UNWIND $ids AS id
MATCH (:Fact {id: id})-[told:STATED_IN]->(document:Document)
WITH id, told, document ORDER BY told.confidence DESC, document.id, told.sentenceStart
RETURN id, collect(told {
  .confidence, .modelVersion,
  document: document {.id, .name, .source},
  sentence: {text: told.sentence, start: told.sentenceStart, end: told.sentenceEnd},
  people: [span IN [
    {text: told.personText, start: told.personStart, end: told.personEnd},
    {text: told.otherText, start: told.otherStart, end: told.otherEnd}
  ] WHERE span.text IS NOT NULL],
  time: CASE WHEN told.timeText IS NOT NULL THEN {text: told.timeText, start: told.timeStart, end: told.timeEnd} END,
  place: {text: told.placeText, start: told.placeStart, end: told.placeEnd}
}) AS evidence
