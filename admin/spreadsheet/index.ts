export { ChangesByRecord } from "./ChangesByRecord.tsx";
export { DownloadButton } from "./DownloadButton.tsx";
export { FileFaults } from "./FileFaults.tsx";
export { cellOf, moveByKey } from "./keys.ts";
export { errorsOf, Refusal } from "./Refusal.tsx";
export { type Source, SourceInput } from "./SourceInput.tsx";
export { UploadDialog } from "./UploadDialog.tsx";
export { type Upload, useUpload } from "./use-upload.ts";
