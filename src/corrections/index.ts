export { addFact } from './addFact';
export { editFact, rejectFact } from './changeFact';
export { mergePeople, splitPerson } from './people';
export { fixPlace } from './places';
export { undoCorrection, unknownCorrection } from './record';
