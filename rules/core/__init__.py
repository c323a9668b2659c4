"""What every system shares: dice, tables, inputs, procedures, results and origins."""
