UNWIND $rows AS target
MATCH (:CorrectionTarget {id: target})<-[:CORRECTS]-(correction)
RETURN target, correction.id AS id, correction.sequence AS sequence, correction.change AS change
