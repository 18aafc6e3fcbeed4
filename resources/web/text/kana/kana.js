export const kana = {};
