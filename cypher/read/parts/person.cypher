person {.id, .name, .born, .died, .wikidataId, .wikipediaTitle}
