//! The page's words.
#![allow(deprecated)]

anystep_solver::texts! {
    EXPLORE = "Explore", "探索", "探索";
    JUDGE = "Check an answer", "对答案", "對答案";
    TUTORIAL = "Tutorial", "教程", "教學";
    TUTORIAL_FILE = "tutorial.html", "tutorial.zh.html", "tutorial.zh.html";
    LANGUAGE = "Language", "语言", "語言";
    LANGUAGE_NAME = "English", "简体中文", "繁體中文";
    THEME = "Theme", "主题", "主題";
    AUTO = "Auto", "自动", "自動";
    LIGHT = "Light", "浅色", "淺色";
    DARK = "Dark", "深色", "深色";
    COPY = "Copy", "复制", "複製";
    COPIED = "Copied", "已复制", "已複製";
    COPY_BY_HAND = "Select it and copy", "请选中后手动复制", "請選取後手動複製";
    PROGRESS = "Progress", "进度", "進度";
    CANCEL = "Cancel", "取消", "取消";
    CLOSE = "Close", "关闭", "關閉";

    PUZZLE = "Puzzle", "谜题", "謎題";
    DISKS = "Disks (n)", "圆盘数 n", "圓盤數 n";
    PAIRS = "Pairs (n)", "棋子对数 n", "棋子對數 n";
    FEWER = "One fewer", "减一", "減一";
    MORE = "One more", "加一", "加一";
    TARGET = "To peg", "目标柱", "目標柱";
    PEGS = "Pegs", "柱子数", "柱子數";
    ONE_MOVE = "1 move", "1 步", "1 步";
    MOVES = "{0} moves", "{0} 步", "{0} 步";
    EXAMPLES = "Worth a look", "值得一看", "值得一看";
    EXAMPLE_LEGEND = "The one move of disk 64", "64 号盘唯一的一次移动", "64 號盤唯一的一次移動";
    EXAMPLE_HUGE = "Somewhere among 10,000 disks", "一万个圆盘的某一步", "一萬個圓盤的某一步";
    EXAMPLE_STONES = "Black and white stones", "黑白棋子的移动", "黑白棋子的移動";
    EXAMPLE_TRY = "Solve four disks yourself", "自己解四个圆盘", "自己解四個圓盤";

    POSITIONS = "Start and goal", "起点与终点", "起點與終點";
    POSITIONS_HELP = "Drag any disk to any peg, or type a peg letter for each disk, smallest first.", "把任意圆盘拖到任意柱子上，或从最小的圆盘起逐个输入柱子的字母。", "把任意圓盤拖到任意柱子上，或從最小的圓盤起逐個輸入柱子的字母。";
    START = "Start", "起点", "起點";
    GOAL = "Goal", "终点", "終點";
    RANDOM = "Random", "随机", "隨機";
    SAME_POSITION = "The start is already the goal.", "起点已经就是终点。", "起點已經就是終點。";
    ONCE = "Disk {0} moves once, {1} → {2}: ", "{0} 号盘移动一次，{1} → {2}：", "{0} 號盤移動一次，{1} → {2}：";
    TWICE = "Disk {0} moves twice, {1} → {3} → {2}: ", "{0} 号盘移动两次，{1} → {3} → {2}：", "{0} 號盤移動兩次，{1} → {3} → {2}：";
    SHORTEST = "shortest", "最短", "最短";
    METHODS = "Three methods, and where each ends", "三种解法及其终局", "三種解法及其終局";

    SHARE = "Share", "分享", "分享";
    SHARE_TITLE = "Share or embed this step", "分享或嵌入这一步", "分享或嵌入這一步";
    AUTOPLAY = "Autoplay", "自动播放", "自動播放";
    LOOP = "Loop", "循环", "循環";
    TRY = "Let the reader try", "让读者自己试", "讓讀者自己試";
    RANGE = "Range", "范围", "範圍";
    PREVIEW = "A preview. To share another step or speed, set it on the page.", "这是预览。要分享别的步数或速度，请先在页面上设好。", "這是預覽。要分享別的步數或速度，請先在頁面上設好。";
    LINK = "Link", "链接", "連結";
    ELEMENT = "Element", "网页元素", "網頁元素";
    IFRAME = "Iframe", "iframe", "iframe";
    MARKDOWN = "Markdown, with the PNG below", "Markdown（配合下面的 PNG）", "Markdown（搭配下面的 PNG）";
    FOLDER = "Files are at", "文件位置", "檔案位置";
    BAD_FOLDER = "Use a path, or an address that begins with http:// or https://.", "请填一个路径，或以 http:// 或 https:// 开头的地址。", "請填一個路徑，或以 http:// 或 https:// 開頭的網址。";
    PICTURES = "Pictures", "图片", "圖片";
    PICTURES_HELP = "For sites that ban scripts. A still shows this step, and an animation plays the range.", "用于禁止脚本的网站。静态图是这一步，动画播放所选范围。", "用於禁止指令碼的網站。靜態圖是這一步，動畫播放所選範圍。";
    SVG = "SVG", "SVG", "SVG";
    PNG = "PNG", "PNG", "PNG";
    GIF = "Animated GIF", "GIF 动图", "GIF 動畫";
    ANIMATED_SVG = "Animated SVG", "SVG 动画", "SVG 動畫";
    EXPORT_FAILED = "The browser would not draw the picture. SVG needs no drawing, so try that.", "浏览器未能绘制图片。SVG 无需绘制，可以试试。", "瀏覽器未能繪製圖片。SVG 無需繪製，可以試試。";

    PROBLEM = "Problem", "题目", "題目";
    PRIVATE = "Nothing leaves your browser.", "所有数据都只在你的浏览器里处理。", "所有資料都只在你的瀏覽器裡處理。";
    INPUT = "Input", "输入", "輸入";
    INPUT_HELP = "Paste the problem’s input, or drop a file here.", "粘贴题目的输入，或把文件拖到这里。", "貼上題目的輸入，或把檔案拖到這裡。";
    YOUR_OUTPUT = "Your output", "你的输出", "你的輸出";
    OUTPUT_HELP = "Paste what your program printed, to see its first mistake.", "粘贴你的程序的输出，看看第一处错误在哪里。", "貼上你的程式的輸出，看看第一處錯誤在哪裡。";
    GENERATE = "Generate", "生成数据", "產生資料";
    OPEN_FILE = "Open a file", "打开文件", "開啟檔案";
    PASTED = "Pasted text", "粘贴的文本", "貼上的文字";
    HELD = "{0}: {1} bytes", "{0}：{1} 字节", "{0}：{1} 位元組";
    CLEAR = "Clear", "清除", "清除";
    RIGHT_OUTPUT = "Right output", "正确输出", "正確輸出";
    DOWNLOAD = "Download", "下载", "下載";
    PREVIEW_ONLY = "Only the start is shown. Copy and Download give all of it.", "这里只显示开头，复制和下载得到的是全部。", "這裡只顯示開頭，複製和下載得到的是全部。";
    OUTPUT_TOO_LONG = "The output is over {0} MiB, which is the limit here. The command “anystep judge {1}” streams any length.", "输出超过了本页 {0} MiB 的上限。命令“anystep judge {1}”可以输出任意长度。", "輸出超過了本頁 {0} MiB 的上限。指令「anystep judge {1}」可以輸出任意長度。";
    CASES = "Open a case on the board ({0} in all)", "在棋盘上打开一组（共 {0} 组）", "在棋盤上開啟一組（共 {0} 組）";
    CASE_NUMBER = "Case", "组号", "組號";
    OPEN_ON_BOARD = "Open on the board", "在棋盘上打开", "在棋盤上開啟";
    ALL_RIGHT = "Your output is right.", "你的输出是对的。", "你的輸出是對的。";
    ILLEGAL_MOVE = "The first illegal move", "第一步不合规则的移动", "第一步不合規則的移動";
    RINGED = "The pieces that differ are ringed. ", "不同之处已圈出。", "不同之處已圈出。";
}
