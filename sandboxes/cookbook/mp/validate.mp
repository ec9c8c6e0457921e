{
  "format": 1,
  "components": {
    "After": {"type": "compute-checksum"},
    "Before": {"type": "compute-checksum"},
    "Check Order": {
      "type": "check-order",
      "parameters": {"key": "{id}"}
    },
    "Compare": {"type": "compare-checksums"},
    "Invalid": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/invalid.dat"}
    },
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/unchecked.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Replicate": {"type": "replicate"},
    "Sort": {
      "type": "sort",
      "parameters": {"key": "{days}"}
    },
    "Validate": {
      "type": "validate-records",
      "parameters": {"reject-threshold": "never-abort"}
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Validate.in"},
    {"from": "Validate.out", "to": "Replicate.in"},
    {"from": "Validate.reject", "to": "Invalid.write"},
    {"from": "Replicate.out", "to": "Check Order.in"},
    {"from": "Replicate.out", "to": "Before.in"},
    {"from": "Replicate.out", "to": "Sort.in"},
    {"from": "Sort.out", "to": "After.in"},
    {"from": "Before.out", "to": "Compare.in0"},
    {"from": "After.out", "to": "Compare.in1"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Reading a file does not check its values; Validate Records does. One loan here has the letter O for a zero.",
        "Check Order fails the job if the ids go down. The two checksums show that Sort lost and changed nothing, whatever it did to the order."
      ]
    }
  ],
  "canvas": {
    "After": {"x": 864, "y": 328},
    "Before": {"x": 864, "y": 232},
    "Check Order": {"x": 656, "y": 136},
    "Compare": {"x": 1072, "y": 280},
    "Invalid": {"x": 448, "y": 352},
    "Loans": {"x": 32, "y": 232},
    "Replicate": {"x": 448, "y": 232},
    "Sort": {"x": 656, "y": 328},
    "Validate": {"x": 240, "y": 232}
  }
}
