import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL("admin", import.meta.url)),
  plugins: [react()],
  build: {
    outDir: "../dist/admin",
    emptyOutDir: true,
    manifest: true,
    // The Content-Security-Policy allows no data: fonts.
    assetsInlineLimit: 0,
    // The first load has its own budget, in tests/browser/first-load.test.ts.
    chunkSizeWarningLimit: 1200,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Each file costs a phone a round trip. So what every screen needs is one, and what most need is another.
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"], test: /^(?!.*(main\.tsx|index\.html)$)/ },
            { name: "common", minShareCount: 32 },
          ],
        },
      },
    },
  },
  server: {
    proxy: { "/api": "http://127.0.0.1:3000" },
  },
});
