# Shared by train.sh and ablate.sh, which take the data folder as their first argument.
set -euo pipefail
data=$(cd "${INIT_CWD:-.}" && cd "${1:?Name the data folder: see docs/training.md}" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=${WORK:-training/work}
node scripts/setUp.mjs

if [ -z "${PYTHON:-}" ]; then
  python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install -q -r training/requirements.txt
  PYTHON=$work/venv/bin/python
fi

# Batches differ in shape, so keeping freed memory and compiled kernels makes a CPU a fifth faster.
export MALLOC_MMAP_THRESHOLD_=4000000000 MALLOC_TRIM_THRESHOLD_=4000000000
export ONEDNN_PRIMITIVE_CACHE_CAPACITY=8192 LRU_CACHE_CAPACITY=8192 OMP_NUM_THREADS=1
export ORT_DISABLE_TELEMETRY=1 HF_HUB_DISABLE_TELEMETRY=1

# fit NAME EXAMPLES OPTIONS...: trains, or resumes, and exports to ONNX.
fit() {
  "$PYTHON" training/train.py "$work/$1" --examples "$work/$2" "${@:3}"
  "$PYTHON" training/export.py "$work/$1" --examples "$work/$2"
}
