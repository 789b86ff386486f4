document {.id, .name, .title, .source, .url, .revision, .modelVersion, kind: coalesce(document.kind, 'biography')}
