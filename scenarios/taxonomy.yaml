# MedHELM's 5 categories and 22 subcategories (Bedi et al. 2025, arXiv:2505.23802).
# The task labels are paraphrases, not the paper's official list. Edit them freely.

Clinical Decision Support:
  Supporting Diagnostic Decisions:
    [
      disease patterns,
      functional tests,
      follow-up questions,
      differentials,
      lab interpretation,
      image findings,
      calculations,
      social determinants,
      lab trends,
      intake data,
    ]
  Planning Treatments:
    [
      drug interactions,
      protocols and contraindications,
      pathways,
      treatment response,
      joint decisions,
      treatment access,
    ]
  Predicting Patient Risks and Outcomes:
    [
      deterioration,
      readmission,
      progression,
      outcomes,
      adverse events,
      risk triage,
      discharge readiness,
      procedure need,
      referral need,
      screening,
    ]
  Providing Clinical Knowledge Support: [guidelines, knowledge questions, protocol compliance, care quality]
Clinical Note Generation:
  Documenting Patient Visits:
    [
      progress note,
      consult,
      emergency note,
      admission,
      discharge summary,
      multi-source synthesis,
      document summary,
      team assessment,
    ]
  Recording Procedures: [operative, bedside, specialised]
  Documenting Diagnostic Reports: [imaging, pathology, other tests, genomics]
  Documenting Care Plans: [treatment plan, care protocol, nursing plan, advance planning]
Patient Communication and Education:
  Providing Patient Education Resources: [disease explainer, risk factors, prevention, insurance and bills]
  Delivering Personalized Care Instructions: [medicines, around procedures, home care, follow-up, recovery]
  Patient-Provider Messaging:
    [
      routing,
      symptom reports,
      refills,
      appointments,
      routine questions,
      urgency,
      draft replies,
      sharing results,
    ]
  Enhancing Patient Understanding and Accessibility in Health Communication:
    [visual aids, translation, accessible formats]
  Facilitating Patient Engagement and Support:
    [visit reminders, prevention reminders, goals, adherence, feedback, counselling, support groups]
Medical Research Assistance:
  Conducting Literature Research: [review screening, paper summary, citations, evidence synthesis, gaps]
  Analyzing Clinical Research Data:
    [trial statistics, population patterns, comparative effectiveness, outcomes, cohorts, secondary studies]
  Recording Research Processes: [protocols, grants, manuscripts, analysis plans, results]
  Ensuring Clinical Research Quality: [statistics check, methods check, bias, regulation]
  Managing Research Enrollment: [eligibility, trial matching, targets, retention, recruitment records]
Administration and Workflow:
  Scheduling Resources and Staff: [staff, inventory, equipment, facilities, performance]
  Overseeing Financial Activities:
    [codes, billing records, insurer letters, revenue, costs, out-of-pocket estimates]
  Organizing Workflow Processes: [appointments, referrals, document routing, record requests]
  Care Coordination and Planning: [admissions, provider coordination, post-discharge, transitions]
