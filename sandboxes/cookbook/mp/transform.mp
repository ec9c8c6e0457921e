{
  "format": 1,
  "components": {
    "Filter": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "days > 21"}
    },
    "Join": {
      "type": "join",
      "parameters": {
        "driving": 1,
        "key": "{reader}",
        "sorted-input": false,
        "transform": [
          "out :: join(reader, loan) =",
          "begin",
          "  out.* :: loan.*;",
          "  out.name :: reader.name;",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") id;",
          "  string(\"|\") name;",
          "  decimal(\"\\n\") days;",
          "end"
        ]
      }
    },
    "Late loans": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/late_loans.dat"}
    },
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Normalize": {
      "type": "normalize",
      "parameters": {
        "transform": [
          "out :: length(in) =",
          "begin",
          "  out :: length_of(string_split(in.subjects, \"+\"));",
          "end;",
          "",
          "out :: normalize(in, index) =",
          "begin",
          "  out.subject :: string_split(in.subjects, \"+\")[index];",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  string(\"\\n\") subject;",
          "end"
        ]
      }
    },
    "Readers": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/readers.dat"},
      "formats": {"read": {"file": "$AI_DML/reader.dml"}}
    },
    "Replicate": {"type": "replicate"},
    "Rollup": {
      "type": "rollup",
      "parameters": {
        "key": "{subject}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.subject :: in.subject;",
          "  out.loans :: count(1);",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  string(\"|\") subject;",
          "  decimal(\"\\n\") loans;",
          "end"
        ]
      }
    },
    "Running days": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/running_days.dat"}
    },
    "Scan": {
      "type": "scan",
      "parameters": {
        "key": "{reader}",
        "sorted-input": false,
        "transform": [
          "out :: scan(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.days_so_far :: sum(in.days);",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") id;",
          "  string(\"|\") reader;",
          "  decimal(\"\\n\") days_so_far;",
          "end"
        ]
      }
    },
    "Subjects": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/subjects.dat"}
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Replicate.in"},
    {"from": "Readers.read", "to": "Join.in0"},
    {"from": "Replicate.out", "to": "Join.in1"},
    {"from": "Join.out", "to": "Filter.in"},
    {"from": "Filter.out", "to": "Late loans.write"},
    {"from": "Replicate.out", "to": "Normalize.in"},
    {"from": "Normalize.out", "to": "Rollup.in"},
    {"from": "Rollup.out", "to": "Subjects.write"},
    {"from": "Replicate.out", "to": "Scan.in"},
    {"from": "Scan.out", "to": "Running days.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Transforms compute with records. Select one to see its rules, and what they make of the first records.",
        "Join matches two inputs by key. Normalize makes many records of one, Rollup one of many, and Scan a running total for each."
      ]
    }
  ],
  "canvas": {
    "Filter": {"x": 656, "y": 128},
    "Join": {"x": 448, "y": 128},
    "Late loans": {"x": 864, "y": 128},
    "Loans": {"x": 32, "y": 224},
    "Normalize": {"x": 448, "y": 224},
    "Readers": {"x": 240, "y": 120},
    "Replicate": {"x": 240, "y": 224},
    "Rollup": {"x": 656, "y": 224},
    "Running days": {"x": 864, "y": 320},
    "Scan": {"x": 448, "y": 320},
    "Subjects": {"x": 864, "y": 224}
  }
}
