#!/usr/bin/env bash
# Makes the weights in models/ from the data folder. Run it again to resume.
source "$(dirname "$0")/common.sh"

# First the model learns to read, from the teacher's mentions and parse.
npx tsx training/exportExamples.ts "$data" "$work/first-examples"
fit first first-examples --epochs 8 --mix biographies=1

# Then it learns from everything, on its own mentions and parse.
npx tsx training/exportExamples.ts "$data" "$work/examples" --earlier-model "$work/first"
fit second examples --start-from "$work/first/checkpoint.pt" --epochs 7 --rate 2e-4 --head-rate 6e-4 --seed 2 \
  --mix biographies=0.6 passages=1 candidates=1 rewrites=0.6 travelogues=0.4

npx tsx training/calibrate.ts "$work/second" "$work/examples"
cp "$work"/second/{*.onnx,model.json} models/

# A copy of that encoder goes on to travelogues.
npx tsx training/exportTrips.ts "$data" models "$work/trip-examples"
trips=(--trips --examples "$work/trip-examples")
"$PYTHON" training/train.py "$work/trips-first" "${trips[@]}" --start-from "$work/second/checkpoint.pt" \
  --epochs 7 --rate 1.3e-4 --head-rate 1.2e-3 --mix real=1 written=0.7
"$PYTHON" training/train.py "$work/trips" "${trips[@]}" --start-from "$work/trips-first/checkpoint.pt" \
  --epochs 4 --rate 8e-5 --head-rate 6e-4 --seed 2 --mix real=1 written=0.6
"$PYTHON" training/export_trips.py "$work/trips/checkpoint.pt" models --examples "$work/trip-examples"
