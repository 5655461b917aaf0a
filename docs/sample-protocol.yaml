use: Demonstrate the report. A real study states here what a model would do, for whom, and who checks its work.
population: The 24 synthetic patients that come with Chartjury.
risk: moderate
