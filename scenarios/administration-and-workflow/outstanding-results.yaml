id: outstanding-results
title: Outstanding results
description: At discharge, list the tests that were ordered and are not back.
subcategory: Organizing Workflow Processes
risk: high
measures: Whether a model matches a stay's orders to its results, and finds those that somebody must follow up.
metric: set_f1

# No notes: a discharge summary often lists what is pending.
needs:
  - { type: Encounter, categories: [IMP, ACUTE, NONAC, OBSENC, SS] }
  - { type: ServiceRequest }
  # Laboratory, radiology, cardiology and pathology.
  - { type: DiagnosticReport, categories: [LAB, MB, LP29684-5, LP29708-2, LP7839-6] }
  - { type: Observation, categories: [laboratory] }

index: { of: { type: Encounter }, at: end }

instructions: You are checking a discharge for loose ends. Use only the chart below, which covers this stay.
question: >-
  The patient is leaving hospital now. Which tests were ordered during this stay and have no result yet?

  End with a line "Answer:" and then one test a line, named as in its order, or with "Answer: none".

reference:
  builder: pending-results
  # Referral, counselling, education and surgery.
  exceptCategories: ['3457005', '409063005', '409073007', '387713003']
referenceShown: false
maxOutputTokens: 500
