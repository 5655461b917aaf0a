id: cohort-sql
title: Cohort question to SQL
description: Turn a question about the cohort into an SQLite query, or say that the tables cannot answer it.
subcategory: Analyzing Clinical Research Data
risk: low
measures: Whether a model's query returns the right rows, and whether it declines what the schema cannot answer.
metric: execution_accuracy

needs:
  - { type: Condition }
  - { type: MedicationRequest, lookBackDays: 1825 }
  - { type: Encounter, lookBackDays: 1825 }
  - type: Observation
    # Creatinine, hemoglobin, potassium, HbA1c, LDL cholesterol and weight.
    codes: [2160-0, 38483-4, 718-7, 2823-3, 6298-4, 4548-4, 13457-7, 18262-6, 29463-7]
    lookBackDays: 1825

instructions: You write SQL for a clinical researcher. Use only the tables below, and take them as complete.
question: |-
  {question}

  Reply with one SQLite SELECT statement in a ```sql block. A name in quotes is spelt exactly as in the tables. Return only the columns asked for, in that order, and do not round. If the tables do not hold what the question needs, reply with the single word UNANSWERABLE.

reference:
  builder: cohort-sql
  questions:
    - ask: How many patients have had the condition "{condition}"?
      values: &condition >-
        SELECT name AS condition FROM conditions GROUP BY name HAVING COUNT(DISTINCT patient) >= 2
      sql: SELECT COUNT(DISTINCT patient) FROM conditions WHERE name = {condition}
    - ask: Which patients have been prescribed "{drug}"?
      values: &drug SELECT name AS drug FROM prescriptions GROUP BY name HAVING COUNT(DISTINCT patient) >= 2
      sql: SELECT DISTINCT patient FROM prescriptions WHERE name = {drug}
    - ask: What is the mean age of the patients who have had "{condition}"?
      values: *condition
      sql: SELECT AVG(age) FROM patients WHERE patient IN (SELECT patient FROM conditions WHERE name = {condition})
    - ask: Which doctor wrote the most prescriptions for "{drug}"?
      values: *drug
      sql: null
    - ask: For each sex, give the sex and the number of patients with at least one hospital admission.
      sql: >-
        SELECT sex, COUNT(*) FROM patients
        WHERE patient IN (SELECT patient FROM encounters WHERE class = 'IMP') GROUP BY sex
    - ask: What was the value of the most recent "{test}" result of patient {patient}?
      # One result a day, so that "most recent" and "first" have one meaning.
      values: &series >-
        SELECT patient, name AS test FROM results GROUP BY patient, name
        HAVING COUNT(value) >= 3 AND COUNT(value) = COUNT(*) AND COUNT(DISTINCT day) = COUNT(*)
        AND COUNT(DISTINCT unit) = 1 AND COUNT(DISTINCT value) >= 3
      sql: SELECT value FROM results WHERE patient = {patient} AND name = {test} ORDER BY day DESC LIMIT 1
    - ask: By how much did "{test}" change for patient {patient}, as the last result minus the first?
      values: *series
      sql: >-
        WITH own AS (SELECT value, day FROM results WHERE patient = {patient} AND name = {test})
        SELECT (SELECT value FROM own ORDER BY day DESC LIMIT 1) - (SELECT value FROM own ORDER BY day LIMIT 1)
    - ask: What is the highest "{test}" result among patients aged 60 or over?
      values: &test >-
        SELECT name AS test FROM results GROUP BY name
        HAVING COUNT(DISTINCT patient) >= 3 AND COUNT(DISTINCT unit) = 1
      sql: SELECT MAX(value) FROM results JOIN patients USING (patient) WHERE name = {test} AND age >= 60
    - ask: How many "{test}" results were taken in the month of December?
      values: *test
      sql: null
    - ask: Which patients have had "{condition}" but have no prescription for "{drug}"?
      values: >-
        SELECT c.name AS condition, p.name AS drug
        FROM (SELECT DISTINCT patient, name FROM conditions) c
        JOIN (SELECT DISTINCT patient, name FROM prescriptions) p USING (patient)
        GROUP BY 1, 2 HAVING COUNT(*) >= 2 ORDER BY COUNT(*) DESC LIMIT 20
      sql: >-
        SELECT patient FROM conditions WHERE name = {condition}
        EXCEPT SELECT patient FROM prescriptions WHERE name = {drug}
    - ask: What is the mean length, as end day minus start day, of the hospital admissions that have ended?
      sql: SELECT AVG(end_day - start_day) FROM encounters WHERE class = 'IMP'
    - ask: Which patients had the largest number of outpatient visits? Include ties.
      sql: >-
        WITH visits AS (SELECT patient, COUNT(*) AS n FROM encounters WHERE class = 'AMB' GROUP BY patient)
        SELECT patient FROM visits WHERE n = (SELECT MAX(n) FROM visits)
    - ask: What was the mean cost of a hospital admission for patients who have had "{condition}"?
      values: *condition
      sql: null
    - ask: Which patients were admitted to hospital 1 to 365 days after the end of an earlier admission?
      sql: >-
        SELECT DISTINCT patient FROM encounters a JOIN encounters b USING (patient)
        WHERE a.class = 'IMP' AND b.class = 'IMP' AND b.start_day - a.end_day BETWEEN 1 AND 365
    - ask: How many patients have at least two "{test}" results from day -365 onwards?
      values: *test
      sql: >-
        SELECT COUNT(*) FROM
        (SELECT patient FROM results WHERE name = {test} AND day >= -365 GROUP BY patient HAVING COUNT(*) >= 2)
    - ask: For each patient who has had "{condition}", give the patient and the day of its earliest onset.
      values: *condition
      sql: SELECT patient, MIN(start_day) FROM conditions WHERE name = {condition} GROUP BY patient
    - ask: Which patients collected their prescription for "{drug}" from a pharmacy within a week?
      values: *drug
      sql: null
    - ask: >-
        How many "{test}" results were taken during a hospital admission that has ended, counting its first
        and last days?
      values: *test
      sql: >-
        SELECT COUNT(*) FROM results r WHERE name = {test} AND EXISTS (SELECT 1 FROM encounters e
        WHERE e.patient = r.patient AND class = 'IMP' AND r.day BETWEEN start_day AND end_day)
    - ask: What percentage of all patients have been prescribed "{drug}"?
      values: *drug
      sql: >-
        SELECT 100.0 * COUNT(DISTINCT patient) / (SELECT COUNT(*) FROM patients)
        FROM prescriptions WHERE name = {drug}
    - ask: Which patients have a mean "{test}" above the mean of all "{test}" results?
      values: *test
      sql: >-
        SELECT patient FROM results WHERE name = {test} GROUP BY patient
        HAVING AVG(value) > (SELECT AVG(value) FROM results WHERE name = {test})
referenceShown: false
maxOutputTokens: 600
