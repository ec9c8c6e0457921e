{
  "format": 1,
  "components": {
    "Add name": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.name :: lookup(\"Readers\", in.reader).name;",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") id;",
          "  string(\"|\") branch;",
          "  string(\"\\n\") name;",
          "end"
        ]
      }
    },
    "As JSON": {
      "type": "write-json",
      "parameters": {"url": "$AI_SERIAL/out/named.jsonl"}
    },
    "Bad rows": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/bad_rows.dat"}
    },
    "Both": {"type": "replicate"},
    "By branch": {
      "type": "write-multiple-files",
      "parameters": {
        "transform": [
          "out :: get_filename(in) =",
          "begin",
          "  out :: \"$AI_SERIAL/out/branches/\" + in.branch + \".dat\";",
          "end;"
        ]
      }
    },
    "Kept": {
      "type": "intermediate-file",
      "parameters": {"url": "$AI_SERIAL/out/named.dat.gz"}
    },
    "Readers": {
      "type": "lookup-file",
      "parameters": {
        "key": "{reader}",
        "url": "$AI_SERIAL/readers.dat"
      },
      "formats": {"read": {"file": "$AI_DML/reader.dml"}}
    },
    "Returns": {
      "type": "read-csv",
      "parameters": {
        "reject-threshold": "never-abort",
        "url": "$AI_SERIAL/returns.csv"
      },
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    }
  },
  "flows": [
    {"from": "Returns.read", "to": "Add name.in"},
    {"from": "Returns.error", "to": "Bad rows.write"},
    {"from": "Add name.out", "to": "Kept.write"},
    {"from": "Kept.read", "to": "Both.in"},
    {"from": "Both.out", "to": "As JSON.write"},
    {"from": "Both.out", "to": "By branch.in"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Datasets are where records come from and go to. Select one and press F3 to see its records.",
        "Read CSV binds columns by name and checks each value, so one row is a reject. Readers is a lookup, which takes no flow: the transform in Add name searches it. By branch makes the name of each file from the record."
      ]
    }
  ],
  "canvas": {
    "Add name": {"x": 240, "y": 200},
    "As JSON": {"x": 864, "y": 152},
    "Bad rows": {"x": 240, "y": 320},
    "Both": {"x": 656, "y": 200},
    "By branch": {"x": 864, "y": 248},
    "Kept": {"x": 448, "y": 200},
    "Readers": {"x": 32, "y": 120},
    "Returns": {"x": 32, "y": 200}
  }
}
