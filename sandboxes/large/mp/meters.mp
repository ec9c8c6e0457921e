{
  "format": 1,
  "parameters": {
    "READINGS": {"default": 100000000, "description": "How many to make", "type": "integer"}
  },
  "components": {
    "By hour": {
      "type": "rollup",
      "parameters": {
        "key": "{hour}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.hour :: in.hour;",
          "  out.readings :: count(1);",
          "  out.peak :: max(in.kwh);",
          "  out.kwh :: sum(in.kwh);",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/hour.dml"}}
    },
    "Hours": {
      "type": "write-csv",
      "parameters": {"url": "$AI_SERIAL/out/hours.csv"}
    },
    "In order": {
      "type": "sort",
      "parameters": {"key": "{hour}"}
    },
    "Plausible": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "kwh < 9.5"}
    },
    "Readings": {
      "type": "create-data",
      "parameters": {
        "num-records": "$READINGS",
        "transform": {"file": "$AI_XFR/reading.xfr"}
      },
      "formats": {"out": {"file": "$AI_DML/reading.dml"}}
    },
    "Spikes": {"type": "trash"}
  },
  "flows": [
    {"from": "Readings.out", "to": "Plausible.in"},
    {"from": "Plausible.out", "to": "By hour.in"},
    {"from": "Plausible.deselect", "to": "Spikes.in"},
    {"from": "By hour.out", "to": "In order.in"},
    {"from": "In order.out", "to": "Hours.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 56,
      "text": [
        "Makes a hundred million meter readings and sums them by hour. It reads no file, and writes 24 lines.",
        "Press F5 and watch the counts. Tracking shows each component's rate, and which is the busiest. Shift+F5 stops it."
      ]
    }
  ],
  "canvas": {
    "By hour": {"x": 528, "y": 136},
    "Hours": {"x": 944, "y": 136},
    "In order": {"x": 736, "y": 136},
    "Plausible": {"x": 280, "y": 136},
    "Readings": {"x": 32, "y": 136},
    "Spikes": {"x": 528, "y": 256}
  }
}
