{
  "format": 1,
  "components": {
    "Assign Keys": {
      "type": "assign-keys",
      "parameters": {
        "natural-key": "{branch}",
        "surrogate-key": "{branch_key}"
      }
    },
    "Branch": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.branch_key :: 0;",
          "  out.branch :: in.branch;",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") branch_key;",
          "  string(\"\\n\") branch;",
          "end"
        ]
      }
    },
    "Create Data": {
      "type": "create-data",
      "parameters": {
        "num-records": 1,
        "transform": [
          "out :: create(index) =",
          "begin",
          "  out.branch_key :: 100;",
          "  out.branch :: \"East\";",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") branch_key;",
          "  string(\"\\n\") branch;",
          "end"
        ]
      }
    },
    "Fields": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/fields.dat"}
    },
    "Leading": {
      "type": "leading-records",
      "parameters": {"num-records": 2}
    },
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Meta Pivot": {
      "type": "meta-pivot",
      "parameters": {
        "name-field": "field",
        "pivot1": "id",
        "value-field": "value"
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") id;",
          "  string(\"|\") field;",
          "  string(\"\\n\") value;",
          "end"
        ]
      }
    },
    "New branches": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/new_branches.dat"}
    },
    "Replicate": {"type": "replicate"}
  },
  "flows": [
    {"from": "Loans.read", "to": "Replicate.in"},
    {"from": "Replicate.out", "to": "Leading.in"},
    {"from": "Leading.out", "to": "Meta Pivot.in"},
    {"from": "Meta Pivot.out", "to": "Fields.write"},
    {"from": "Replicate.out", "to": "Branch.in"},
    {"from": "Branch.out", "to": "Assign Keys.in"},
    {"from": "Create Data.out", "to": "Assign Keys.key"},
    {"from": "Assign Keys.first", "to": "New branches.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 56,
      "text": [
        "Create Data makes records from nothing, and Assign Keys numbers those whose natural key is new.",
        "Leading Records keeps the first few, and Meta Pivot turns each of their fields into a record of its own."
      ]
    }
  ],
  "canvas": {
    "Assign Keys": {"x": 656, "y": 264},
    "Branch": {"x": 448, "y": 224},
    "Create Data": {"x": 448, "y": 320},
    "Fields": {"x": 864, "y": 128},
    "Leading": {"x": 448, "y": 128},
    "Loans": {"x": 32, "y": 176},
    "Meta Pivot": {"x": 656, "y": 128},
    "New branches": {"x": 864, "y": 360},
    "Replicate": {"x": 240, "y": 176}
  }
}
