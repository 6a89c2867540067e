package io.github.tilewright.examples.web.table;

import com.google.common.base.Ticker;
import java.util.concurrent.ScheduledExecutorService;

/** What the tables of one server share. */
record Services(
    Store store,
    Limits limits,
    Languages languages,
    Ticker ticker,
    ScheduledExecutorService timers) {}
