// Files that Python has sent, and a stand-in for the file picker that no driver can answer.

export type SentFile = [name: string, type: string, base64: string];

export const fileFrom = ([name, type, content]: SentFile) =>
  new File([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))], name, { type });

interface Picker {
  /** Set once the page has asked. */
  takesMany?: boolean;
  answer?: (files: SentFile[]) => void;
  restore: () => void;
}

/** It runs in the page's own world, for the length of one click. */
export function replaceFilePicker(): Picker {
  const view = window as { showOpenFilePicker?: (options?: { multiple?: boolean }) => Promise<unknown[]> };
  const own = view.showOpenFilePicker;
  const picker: Picker = { restore: () => own && Object.assign(view, { showOpenFilePicker: own }) };
  const granted = async () => "granted";
  const handleOf = (file: File) => ({
    kind: "file",
    name: file.name,
    getFile: async () => file,
    queryPermission: granted,
    requestPermission: granted,
  });
  if (own)
    view.showOpenFilePicker = (options) =>
      new Promise((resolve, reject) => {
        picker.takesMany = !!options?.multiple;
        picker.answer = (files) =>
          files.length ? resolve(files.map(fileFrom).map(handleOf)) : reject(new DOMException("", "AbortError"));
      });
  return picker;
}

/** Null until the page has asked. */
export const pickerTakesMany = (picker: Picker) => picker.takesMany ?? null;

/** With no files, the page learns that the picker was cancelled. */
export function closeFilePicker(picker: Picker, files: SentFile[]): void {
  picker.restore();
  picker.answer?.(files);
}
