UNWIND $rows AS target
MATCH (given:CorrectionTarget {id: target})<-[:CORRECTS]-(correction)
USING INDEX SEEK given:CorrectionTarget(id)
RETURN target, correction.id AS id, correction.sequence AS sequence, correction.change AS change
