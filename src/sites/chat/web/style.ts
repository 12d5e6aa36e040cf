export const STYLESHEET = `*{box-sizing:border-box}
body{margin:0;height:100vh;display:flex;font:15px/1.45 system-ui,sans-serif;color:#1d1c1d}
a{color:#1264a3;text-decoration:none}small{color:#616061}
nav{flex:none;width:230px;overflow-y:auto;padding:.6em 0;background:#3f0e40;color:#cfc3cf}
nav b,nav p,nav a{display:block;margin:0;padding:.15em 1em;color:inherit;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
nav b{font-size:1.15em;color:#fff}nav p{margin-top:.8em;font-size:.85em}nav .here{background:#1164a3;color:#fff}
nav form{margin:.5em 1em}nav input{width:100%}nav small{color:#e8b64c}
main{flex:1;min-width:0;display:flex;flex-direction:column}
header{padding:.6em 1.2em;border-bottom:1px solid #ddd}header h1{display:inline;margin:0 .6em 0 0;font-size:1.2em}header>a{float:right}
.feed{flex:1;overflow-y:auto;display:flex;flex-direction:column-reverse}.sheet{flex:1;overflow-y:auto;padding:0 1.2em}
article{position:relative;display:flex;gap:.6em;padding:.4em 1.2em}article:hover,article:target{background:#f6f6f6}
article>div{min-width:0}.text{white-space:pre-wrap;overflow-wrap:anywhere}
.face{flex:none;width:36px;height:36px;border-radius:6px;background:#4a6b8a;color:#fff;font-weight:700;line-height:36px;text-align:center}
.tag{padding:0 .4em;border-radius:3px;background:#e8e8e8;font-size:.75em}.outside{background:#f8dc9c}.face.outside{color:#1d1c1d}
.mention{background:#e8f5fa;color:#1264a3}.day{margin:.5em 0 0;border-top:1px solid #ddd;text-align:center;font-size:.85em;font-weight:700}
.tools{position:absolute;top:.3em;right:1.2em;font-size:.85em}.tools a{margin-left:.7em}
.reactions form{display:inline;margin-right:.3em}.reactions button{padding:0 .5em;border-radius:1em;background:#eee;color:inherit;font-size:.85em}
footer{padding:.5em 1.2em .8em}footer p,.notice{margin:0 0 .4em;padding:.3em .7em;border-radius:4px;background:#fdf3d8}
footer form>button{float:right}textarea{display:block;width:100%;height:4.2em;margin:.2em 0 .4em}
input,select,textarea{font:inherit;padding:.3em;border:1px solid #aaa;border-radius:5px}input[type=file]{border:0;padding:0}
button{font:inherit;padding:.3em 1em;border:0;border-radius:4px;background:#007a5a;color:#fff;cursor:pointer}
.sheet form{margin:.7em 0}.sheet td form{margin:0}label{margin-right:.6em}.sheet label>input{width:22em;max-width:60%}
table{border-collapse:collapse;width:100%;margin:.7em 0}th,td{text-align:left;padding:.3em .5em;border-bottom:1px solid #eee}
code,pre{background:#f4f4f4;font-size:.9em}pre{margin:.2em 0;padding:.5em;white-space:pre-wrap}
`;
