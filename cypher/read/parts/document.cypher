document {.id, .name, .title, .source, .url, .revision, .modelVersion, .kind}
