{
  "format": 1,
  "components": {
    "Copy": {"type": "replicate"},
    "Count": {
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
    "Each subject": {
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
    "Late": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "days > 21"}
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
    "Readers": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/readers.dat"},
      "formats": {"read": {"file": "$AI_DML/reader.dml"}}
    },
    "Running days": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/running_days.dat"}
    },
    "So far": {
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
    },
    "Who": {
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
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Copy.in"},
    {"from": "Readers.read", "to": "Who.in0"},
    {"from": "Copy.out", "to": "Who.in1"},
    {"from": "Who.out", "to": "Late.in"},
    {"from": "Late.out", "to": "Late loans.write"},
    {"from": "Copy.out", "to": "Each subject.in"},
    {"from": "Each subject.out", "to": "Count.in"},
    {"from": "Count.out", "to": "Subjects.write"},
    {"from": "Copy.out", "to": "So far.in"},
    {"from": "So far.out", "to": "Running days.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Transforms compute with records. Double-click one to see its rules beside live results.",
        "Join matches two inputs by key. Normalize makes many records of one, Rollup one of many, and Scan a running total for each."
      ]
    }
  ],
  "canvas": {
    "Copy": {"x": 240, "y": 224},
    "Count": {"x": 656, "y": 224},
    "Each subject": {"x": 448, "y": 224},
    "Late": {"x": 656, "y": 128},
    "Late loans": {"x": 864, "y": 128},
    "Loans": {"x": 32, "y": 224},
    "Readers": {"x": 240, "y": 120},
    "Running days": {"x": 864, "y": 320},
    "So far": {"x": 448, "y": 320},
    "Subjects": {"x": 864, "y": 224},
    "Who": {"x": 448, "y": 128}
  }
}
