declare module '@lhncbc/ucum-lhc' {
  interface Converter {
    convertUnitTo(
      from: string,
      value: number,
      to: string,
      options: { molecularWeight?: number; charge?: number },
    ): { toVal: number | null };
  }
  export const UcumLhcUtils: { getInstance(): Converter };
}
