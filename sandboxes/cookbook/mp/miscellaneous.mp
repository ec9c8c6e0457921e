{
  "format": 1,
  "components": {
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
    "Copy": {"type": "replicate"},
    "Fields": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/fields.dat"}
    },
    "First two": {
      "type": "leading-records",
      "parameters": {"num-records": 2}
    },
    "Known": {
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
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "New branches": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/new_branches.dat"}
    },
    "Number": {
      "type": "assign-keys",
      "parameters": {
        "natural-key": "{branch}",
        "surrogate-key": "{branch_key}"
      }
    },
    "Unpivot": {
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
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Copy.in"},
    {"from": "Copy.out", "to": "First two.in"},
    {"from": "First two.out", "to": "Unpivot.in"},
    {"from": "Unpivot.out", "to": "Fields.write"},
    {"from": "Copy.out", "to": "Branch.in"},
    {"from": "Branch.out", "to": "Number.in"},
    {"from": "Known.out", "to": "Number.key"},
    {"from": "Number.first", "to": "New branches.write"}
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
    "Branch": {"x": 448, "y": 224},
    "Copy": {"x": 240, "y": 176},
    "Fields": {"x": 864, "y": 128},
    "First two": {"x": 448, "y": 128},
    "Known": {"x": 448, "y": 320},
    "Loans": {"x": 32, "y": 176},
    "New branches": {"x": 864, "y": 360},
    "Number": {"x": 656, "y": 264},
    "Unpivot": {"x": 656, "y": 128}
  }
}
