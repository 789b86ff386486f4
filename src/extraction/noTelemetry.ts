// onnxruntime reads this as it loads, and sees it only if the main thread set it.
process.env.ORT_DISABLE_TELEMETRY = '1';
