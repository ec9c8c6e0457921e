{
  "format": 1,
  "components": {
    "After": {"type": "compute-checksum"},
    "Before": {"type": "compute-checksum"},
    "By days": {
      "type": "sort",
      "parameters": {"key": "{days}"}
    },
    "Copy": {"type": "replicate"},
    "Ids rise": {
      "type": "check-order",
      "parameters": {"key": "{id}"}
    },
    "Invalid": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/invalid.dat"}
    },
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/unchecked.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "The same": {"type": "compare-checksums"},
    "Valid": {
      "type": "validate-records",
      "parameters": {"reject-threshold": "never-abort"}
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Valid.in"},
    {"from": "Valid.out", "to": "Copy.in"},
    {"from": "Valid.reject", "to": "Invalid.write"},
    {"from": "Copy.out", "to": "Ids rise.in"},
    {"from": "Copy.out", "to": "Before.in"},
    {"from": "Copy.out", "to": "By days.in"},
    {"from": "By days.out", "to": "After.in"},
    {"from": "Before.out", "to": "The same.in0"},
    {"from": "After.out", "to": "The same.in1"}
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
    "By days": {"x": 656, "y": 328},
    "Copy": {"x": 448, "y": 232},
    "Ids rise": {"x": 656, "y": 136},
    "Invalid": {"x": 448, "y": 352},
    "Loans": {"x": 32, "y": 232},
    "The same": {"x": 1072, "y": 280},
    "Valid": {"x": 240, "y": 232}
  }
}
