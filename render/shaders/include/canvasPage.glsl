// Uniforms of one CanvasPage (render/frame/Canvas.h).
layout(std140, binding = 6) uniform Page {
    mat4 clipFromView;
    vec4 origin;
} page;
