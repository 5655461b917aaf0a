declare module '@lhncbc/ucum-lhc' {
  interface Converter {
    validateUnitString(code: string): { status: string };
    convertUnitTo(
      from: string,
      value: number,
      to: string,
      options: { molecularWeight?: number; charge?: number },
    ): { toVal: number | null };
  }
  export const UcumLhcUtils: { getInstance(): Converter };
}
