"""A room: seats, clocks, bots and talk around one table. No I/O; time is an argument."""
