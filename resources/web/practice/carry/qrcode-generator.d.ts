// What the page uses of the library, which net/web/Web.cmake hands to the bundler under this name.
declare module "qrcode-generator.cjs" {
  /** Size 0 is the smallest that fits. */
  export default function qrcode(
    size: number,
    correction: "L" | "M" | "Q" | "H",
  ): {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  };
}
