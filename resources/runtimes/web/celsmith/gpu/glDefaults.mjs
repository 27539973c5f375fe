/**
 * Resets all WebGL state that affects the runtime to its default.
 * @param {WebGL2RenderingContext} gl
 */
export function resetState(gl) {
  const rasterizerStages = [gl.RASTERIZER_DISCARD, gl.CULL_FACE, gl.POLYGON_OFFSET_FILL];
  const fragmentStages = [gl.SCISSOR_TEST, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.STENCIL_TEST, gl.DEPTH_TEST, gl.BLEND];
  for (const capability of [...rasterizerStages, ...fragmentStages]) gl.disable(capability);
  const unpackConversions = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL];
  const unpackRegion = [gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SKIP_ROWS];
  for (const parameter of [...unpackConversions, ...unpackRegion]) gl.pixelStorei(parameter, 0);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL);
  gl.colorMask(true, true, true, true);
  gl.depthMask(true);
  gl.depthFunc(gl.LESS);
  gl.frontFace(gl.CCW);
  gl.cullFace(gl.BACK);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindVertexArray(null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
}
