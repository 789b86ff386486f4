UNWIND $rows AS id
MATCH (:CorrectionTarget {id: id})<-[:CORRECTS]-(correction)
WITH DISTINCT correction
RETURN correction.id AS id, correction.sequence AS sequence, correction.change AS change
