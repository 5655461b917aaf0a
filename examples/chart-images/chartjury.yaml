scenarios: scenarios
