/** Authorised read access to one FHIR server. The token stays with whoever implements this. */
export interface FhirConnection {
  /** The FHIR base, without a trailing slash. */
  readonly baseUrl: string;
  /**
   * GETs an absolute URL or a path below the base, and resolves for every HTTP status.
   * Rejects, before anything is sent, a URL outside the base.
   */
  get(url: string, options?: { signal?: AbortSignal }): Promise<Response>;
}
