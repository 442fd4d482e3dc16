/** Firefox and its store know the extension by this id. Changing it would cut users off from their data. */
export const GECKO_ID = '{7f0d3c52-6b1e-4c8a-9a57-3e2d9b41c6f0}';
