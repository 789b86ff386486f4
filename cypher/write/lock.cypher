// The write lock on this node is held until the transaction ends.
MATCH (format:Lifepaths {id: 'format'})
SET format.locked = true
REMOVE format.locked
