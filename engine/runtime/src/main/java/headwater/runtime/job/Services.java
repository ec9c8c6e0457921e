package headwater.runtime.job;

import headwater.runtime.files.StagedOutputs;
import headwater.runtime.journal.Transaction;
import headwater.runtime.recovery.InputFiles;
import headwater.runtime.tracking.Evidence;

/** What a job lends to the components of one phase. */
record Services(
        JobOptions options, Transaction transaction, StagedOutputs outputs, InputFiles inputs, Evidence evidence) {}
